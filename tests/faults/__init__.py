"""Appends under injected faults, and checks what was acknowledged, stored and followed."""
