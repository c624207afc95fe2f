"""The kinds of adapter, which connect an implementation to the harness."""
