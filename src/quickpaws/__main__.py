"""The entry point for `python -m quickpaws`."""

from quickpaws.cli import main

if __name__ == "__main__":
    main()
