"""Everything that is printed, as PDFs that look right in black and white."""
