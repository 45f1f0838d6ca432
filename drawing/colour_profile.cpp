#include "drawing/colour_profile.hpp"

#include <lcms2.h>

#include <algorithm>
#include <format>
#include <map>

#include "support/error.hpp"

namespace decksat::drawing {
namespace {

using Profile = Owned<void, cmsCloseProfile>;
using ColourTransform = Owned<void, cmsDeleteTransform>;

Profile opened_profile(std::string_view bytes) {
  Profile profile(cmsOpenProfileFromMem(bytes.data(), bytes.size()));
  if (!profile) throw Error("its colour profile is damaged");
  return profile;
}

ColourTransform transform_to_srgb(const Profile& profile, cmsUInt32Number from, cmsUInt32Number to,
                                  cmsUInt32Number flags = 0) {
  const Profile srgb(cmsCreate_sRGBProfile());
  ColourTransform transform(
      cmsCreateTransform(profile.get(), from, srgb.get(), to, INTENT_PERCEPTUAL, flags));
  if (!transform) throw Error("its colour profile is damaged");
  return transform;
}

void transform_in_place(GdkPixbuf* pixels, const ColourTransform& transform) {
  guchar* const data = gdk_pixbuf_get_pixels(pixels);
  const int stride = gdk_pixbuf_get_rowstride(pixels);
  cmsDoTransformLineStride(transform.get(), data, data, gdk_pixbuf_get_width(pixels),
                           gdk_pixbuf_get_height(pixels), stride, stride, 0, 0);
}

// Many files carry a profile of sRGB itself, which moves no colour by more than rounding.
bool changes_colours(const Profile& profile) {
  constexpr std::array<guchar, 18> probes{200, 60, 60, 60,  200, 60,  60,  60,  200,
                                          30,  30, 30, 128, 128, 128, 255, 255, 255};
  std::array<guchar, probes.size()> moved{};
  cmsDoTransform(transform_to_srgb(profile, TYPE_RGB_8, TYPE_RGB_8, cmsFLAGS_NOOPTIMIZE).get(),
                 probes.data(), moved.data(), probes.size() / 3);
  return !std::ranges::equal(probes, moved,
                             [](int left, int right) { return std::abs(left - right) <= 1; });
}

bool convert_rgb(GdkPixbuf* pixels, const Profile& profile) {
  if (!changes_colours(profile)) return false;
  const cmsUInt32Number format = gdk_pixbuf_get_has_alpha(pixels) != 0 ? TYPE_RGBA_8 : TYPE_RGB_8;
  transform_in_place(pixels, transform_to_srgb(profile, format, format));
  return true;
}

// The decoders give grey as three equal channels.
void convert_grey(GdkPixbuf* pixels, const Profile& profile) {
  const ColourTransform transform = transform_to_srgb(profile, TYPE_GRAY_8, TYPE_RGB_8);
  std::array<std::array<guchar, 3>, 256> colours{};
  for (std::size_t level = 0; level < colours.size(); ++level) {
    const auto grey = static_cast<guchar>(level);
    cmsDoTransform(transform.get(), &grey, colours[level].data(), 1);
  }
  for_each_pixel(pixels, [&](guchar* pixel) {
    for (const int channel : {0, 1, 2}) pixel[channel] = colours[pixel[channel]][channel];
  });
}

}  // namespace

ColourSpace colour_space_coded(int primaries, int transfer) {
  constexpr int unspecified = 2;
  constexpr ColourSpace srgb;
  const std::map<int, std::array<double, 8>> chromaticities{
      {1, srgb.chromaticities},
      {unspecified, srgb.chromaticities},
      {4, {0.31, 0.316, 0.67, 0.33, 0.21, 0.71, 0.14, 0.08}},          // NTSC of 1953
      {5, {0.3127, 0.329, 0.64, 0.33, 0.29, 0.6, 0.15, 0.06}},         // PAL
      {6, {0.3127, 0.329, 0.63, 0.34, 0.31, 0.595, 0.155, 0.07}},      // BT.601
      {7, {0.3127, 0.329, 0.63, 0.34, 0.31, 0.595, 0.155, 0.07}},      // SMPTE 240M
      {9, {0.3127, 0.329, 0.708, 0.292, 0.17, 0.797, 0.131, 0.046}},   // BT.2020
      {11, {0.314, 0.351, 0.68, 0.32, 0.265, 0.69, 0.15, 0.06}},       // DCI-P3
      {12, {0.3127, 0.329, 0.68, 0.32, 0.265, 0.69, 0.15, 0.06}},      // Display P3
      {22, {0.3127, 0.329, 0.63, 0.34, 0.295, 0.605, 0.155, 0.077}}};  // EBU 3213
  constexpr std::array<double, 5> video{1 / 0.45, 1 / 1.099, 0.099 / 1.099, 1 / 4.5, 0.081};
  const std::map<int, std::array<double, 5>> curves{{1, video},    {unspecified, srgb.curve},
                                                    {4, {2.2, 1}}, {5, {2.8, 1}},
                                                    {6, video},    {7, video},
                                                    {8, {1, 1}},   {11, video},
                                                    {12, video},   {13, srgb.curve},
                                                    {14, video},   {15, video}};
  if (chromaticities.contains(primaries) && curves.contains(transfer))
    return {chromaticities.at(primaries), curves.at(transfer)};
  throw Error(std::format(
      "its colours are HDR or of a rare kind (primaries {}, transfer {}); save it as sRGB",
      primaries, transfer));
}

bool convert_to_srgb(GdkPixbuf* pixels, const ColourSpace& space) {
  const auto colour = [&](std::size_t place) {
    return cmsCIExyY{space.chromaticities[2 * place], space.chromaticities[(2 * place) + 1], 1};
  };
  const cmsCIExyY white_point = colour(0);
  const cmsCIExyYTRIPLE primaries{colour(1), colour(2), colour(3)};
  const Owned<cmsToneCurve, cmsFreeToneCurve> curve(
      cmsBuildParametricToneCurve(nullptr, 4, space.curve.data()));
  std::array curves{curve.get(), curve.get(), curve.get()};
  const Profile profile(cmsCreateRGBProfile(&white_point, &primaries, curves.data()));
  if (!profile) throw Error("its colour profile is damaged");
  return convert_rgb(pixels, profile);
}

bool convert_to_srgb(GdkPixbuf* pixels, std::string_view icc_profile) {
  const Profile profile = opened_profile(icc_profile);
  const cmsColorSpaceSignature space = cmsGetColorSpace(profile.get());
  if (space == cmsSigRgbData) return convert_rgb(pixels, profile);
  // A profile of inks says nothing about pixels of light.
  if (space != cmsSigGrayData) return false;
  convert_grey(pixels, profile);
  return true;
}

bool is_cmyk_profile(std::string_view icc_profile) {
  return cmsGetColorSpace(opened_profile(icc_profile).get()) == cmsSigCmykData;
}

void convert_cmyk_to_srgb(GdkPixbuf* pixels, std::string_view icc_profile) {
  transform_in_place(pixels,
                     transform_to_srgb(opened_profile(icc_profile), TYPE_CMYK_8_REV, TYPE_RGBA_8));
  for_each_pixel(pixels, [](guchar* pixel) { pixel[3] = 255; });
}

}  // namespace decksat::drawing
