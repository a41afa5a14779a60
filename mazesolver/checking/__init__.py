"""Marking a student's answer: an order of expansion, or a path."""
