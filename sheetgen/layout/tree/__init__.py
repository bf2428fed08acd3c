"""The tree that shares a slot among parts: leaves, rows, columns and repeats.

Everything is measured for one value of the sheet's elastic length, the cell.
"""
