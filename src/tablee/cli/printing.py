def print_cards() -> None:
    raise ValueError("not written yet")
