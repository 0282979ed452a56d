"""Checks of inline PTX, which are made from the table that the launcher translates by."""
