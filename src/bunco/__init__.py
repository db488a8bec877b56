"""Runs a night of Bunco.

The public surface is the `bunco` command and the HTTP API (docs/api.md). Every Python module in this
package is private and may change in any release.
"""
