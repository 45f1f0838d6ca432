// The extension module decksat._core, which decksat/_core.pyi describes. It runs any operation by
// its name; write_functions.py makes a typed Python function of each.
#include <nanobind/nanobind.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <utility>

#include "python/inherited_files.hpp"
#include "python/job.hpp"
#include "python/table.hpp"
#include "support/fork_delay.hpp"

namespace nb = nanobind;

namespace decksat::python {
namespace {

// Lets other threads run for as long as it lives.
class WithoutGil {
 public:
  WithoutGil() = default;
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil() {
    try {
      PyEval_RestoreThread(state_);
    } catch (...) {
      // While it shuts down, Python before 3.14 ends a daemon thread here by unwinding its stack,
      // which aborts the process. Later releases let the thread sleep, and so does this.
      for (;;) pause();
    }
  }

 private:
  PyThreadState* state_ = PyEval_SaveThread();
};

// A result, or one class of a list. Its forms are made only if Python asks for them.
struct Output {
  api::Output forms;
  // Of a class: what Python can have without the JSON.
  std::optional<api::DeckClass> found{};

  nb::bytes make(const std::function<std::string()>& form) const {
    std::string text;
    {
      // A class is written in less time than it may take to get the GIL back.
      std::optional<WithoutGil> others_run;
      if (!found) others_run.emplace();
      text = form();
    }
    return nb::bytes(text.data(), text.size());
  }

  nb::object field(const std::string& key) const {
    if (found && key == "deck" && !found->deck.empty()) return nb::cast(found->deck);
    if (found && key == "automorphisms") return nb::cast(found->automorphisms);
    if (found && key == "maximal") return nb::cast(found->maximal);
    return nb::none();
  }
};

// Users' text, such as a file's name, need not be UTF-8.
nb::str to_python(const std::string& text) {
  PyObject* const made = PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace");
  if (made == nullptr) throw nb::python_error();
  return nb::steal<nb::str>(made);
}

nb::tuple poll(Job& job) {
  News news;
  {
    const WithoutGil others_run;
    news = job.poll();
  }
  nb::list remarks;
  for (const std::string& remark : news.remarks) remarks.append(to_python(remark));
  nb::list classes;
  for (api::DeckClass& found : news.classes) {
    api::Output forms = std::exchange(found.output, {});
    classes.append(Output{std::move(forms), std::move(found)});
  }
  nb::object end = nb::none();
  if (news.result) end = nb::cast(Output{std::move(*news.result)});
  if (!news.error.empty())
    end = nb::module_::import_("builtins").attr(news.error.c_str())(to_python(news.message));
  return nb::make_tuple(to_python(news.progress), remarks, classes, end);
}

void close(Job& job) {
  {
    const WithoutGil others_run;
    job.stop();
  }
  job.close();
}

const operations::Operation& operation_named(const std::string& name) {
  const auto& all = operations::operations();
  const auto found = std::ranges::find(all, name, &operations::Operation::name);
  if (found == all.end()) throw nb::key_error(name.c_str());
  return *found;
}

void start(Job* job, const std::string& name,
           const std::vector<std::tuple<std::string, int, nb::bytes>>& given) {
  operations::Arguments arguments;
  for (const auto& [option, form, text] : given) {
    arguments[option].push_back(
        {{text.c_str(), text.size()}, static_cast<operations::Argument::Form>(form)});
  }
  new (job) Job(operation_named(name), std::move(arguments));
}

void define(nb::module_& core) {
  // A list that is never finished may outlive the interpreter.
  nb::set_leak_warnings(false);
  ForkDelay::enforce();
  keep_files_from_children();
  // This runs when no thread can start a job any more, and before static objects are destroyed.
  Py_AtExit(Job::stop_all);

  core.attr("version") = std::string(api::version());
  core.def("table", table_as_json);
  core.def("keywords",
           [](const std::string& name) { return keywords_as_json(operation_named(name)); });
  nb::class_<Output>(core, "Output")
      .def_prop_ro("outcome",
                   [](const Output& self) { return static_cast<int>(self.forms.outcome); })
      .def("json", [](const Output& self) { return self.make(self.forms.json); })
      .def("text", [](const Output& self) { return self.make(self.forms.text); })
      .def("field", &Output::field);
  nb::class_<Job>(core, "Job").def("__init__", start).def("poll", poll).def("close", close);
}

}  // namespace
}  // namespace decksat::python

// NOLINTNEXTLINE(performance-unnecessary-value-param): the macro's own signature
NB_MODULE(_core, core) {
  decksat::python::define(core);
}
