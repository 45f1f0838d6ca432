"""How the benchmark objects to an answer."""


class WrongAnswerError(Exception):
    """A program failed, or its answer did not pass the benchmark's check."""


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise WrongAnswerError(complaint)
