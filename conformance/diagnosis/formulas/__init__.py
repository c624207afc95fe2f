"""Naming the known mistake whose formula reproduces a wrong output."""
