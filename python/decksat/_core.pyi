version: str

def table() -> str:
    """The operations and their options, as JSON."""

def keywords(name: str, /) -> str:
    """JSON that gives each keyword of an operation the name of its option, and its kind."""

class Output:
    """A result, or one class of a list. Each form is made when it is asked for."""

    @property
    def outcome(self) -> int:
        """The command's exit code."""

    def json(self) -> bytes: ...
    def text(self) -> bytes: ...
    def field(self, key: str, /) -> object:
        """The JSON's value at that key if it is at hand without the JSON, and else None."""

class Job:
    """An operation on a thread of its own. An argument is an option's name, a form and a text."""

    def __init__(self, name: str, arguments: list[tuple[str, int, bytes]], /) -> None: ...
    def poll(self) -> tuple[str, list[str], list[Output], Output | Exception | None]:
        """Any progress, remarks, classes and end. It waits a tenth of a second at most."""

    def close(self) -> None:
        """Stops the work, and waits for it to end."""
