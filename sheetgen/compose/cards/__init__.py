"""Rules on paper: as a pack to cut out, behind a sheet, or on pages of their own."""
