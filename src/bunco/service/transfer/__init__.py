"""Moving nights, clubs and saved rules between one Bunco and another, from the pages."""
