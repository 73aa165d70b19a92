"""A typer command that does nothing."""

import typer

app = typer.Typer()


@app.command()
def main(path: str = "") -> None:
    pass


app()
