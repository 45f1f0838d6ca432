#include <nanobind/nanobind.h>
#include <nanobind/stl/string.h>

#include "python/operations.hpp"

namespace nb = nanobind;

// decksat/_core.pyi describes this module.
// NOLINTNEXTLINE(performance-unnecessary-value-param): the macro's own signature
NB_MODULE(_core, core) {
  using decksat::python::Job;
  using decksat::python::Message;
  const nb::call_guard<nb::gil_scoped_release> without_gil;
  // A list that is never finished may outlive the interpreter.
  nb::set_leak_warnings(false);

  core.attr("version") = std::string(decksat::api::version());
  nb::class_<Message>(core, "Message")
      .def_ro("kind", &Message::kind)
      .def_prop_ro(
          "bytes",
          [](const Message& self) { return nb::bytes(self.text.data(), self.text.size()); })
      .def_prop_ro("outcome",
                   [](const Message& self) { return static_cast<int>(self.output.outcome); })
      .def("describe", [](const Message& self) {
        std::string text;
        {
          const nb::gil_scoped_release released;
          text = self.output.text();
        }
        return nb::bytes(text.data(), text.size());
      });
  nb::class_<Job>(core, "Job")
      .def("__init__",
           [](Job* self, const std::string& name, const nb::bytes& keywords) {
             new (self) Job([name, given = std::string(keywords.c_str(), keywords.size())](
                                Job& job) { operate(name, given, job); });
           })
      .def("poll", &Job::poll, without_gil)
      .def("close", &Job::close, without_gil);
}
