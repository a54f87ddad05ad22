"""Seeded random cases, valid and nearly valid, made from nothing but the operator's record and the chip."""
