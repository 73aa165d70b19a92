"""Internal. The command line: arguments, terminal output and exit codes."""

import os

# Each command, by the heading that it has in the help. Its module and function have its name.
COMMANDS = {
    "Share": ("site",),
    "Print": ("build", "board", "rulebook", "pieces", "scoresheet", "pack", "unit"),
    "Check": ("check", "compare", "club"),
    "Design": ("figure", "annotate", "kit", "customise"),
    "Explore": ("puzzles", "playtest"),
}
INTERRUPTED = 130


def main(arguments: list[str] | None = None) -> int:
    # numpy's matrices here are so small that more threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Importing is most of the start-up, and Ctrl-C must end that quietly too.
    try:
        from generator.cli.application import exit_status

        return exit_status(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
