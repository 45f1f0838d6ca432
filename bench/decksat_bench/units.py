"""Times and sizes, as the tables show them and as the flags take them."""

MB = 10**6
GB = 10**9


def seconds(value: float) -> str:
    decimals = 3 if value < 0.1 else 2 if value < 10 else 1
    return f"{value:,.{decimals}f} s"


def size(count: float) -> str:
    if count < MB:
        return f"{count / 1000:.0f} kB"
    return f"{count / MB:,.{1 if count < 10 * MB else 0}f} MB"


def duration(text: str) -> float:
    if not 0 < float(text) < 10**6:
        raise ValueError(text)
    return float(text)


def count(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)
