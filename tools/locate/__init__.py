"""From a name to a place, city or region."""
