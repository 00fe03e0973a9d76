"""The `tablee` command."""


def main() -> None:
    # Imported late: each bot worker imports this module again, and needs none of the commands.
    from tablee.cli.app import run

    run()
