import builtins

version: str

class Message:
    """What a job has to say. python/job.hpp lists the kinds."""

    @property
    def kind(self) -> str: ...
    @property
    def bytes(self) -> builtins.bytes: ...
    @property
    def outcome(self) -> int:
        """Of a result: its command's exit code."""

    def describe(self) -> builtins.bytes:
        """Of a result: its text for people."""

class Job:
    """A call of the C++ API, on a thread of its own. The keywords are one JSON object."""

    def __init__(self, name: str, keywords: bytes, /) -> None: ...
    def poll(self) -> Message:
        """The next message. It waits a tenth of a second at most, without the GIL."""

    def close(self) -> None:
        """Stops the work, and waits for it to end."""
