"""The released column names of a block, in output order, and their display labels."""

VARIABLE_LABELS = {
    "bd": "Building density",
    "pfd": "Points of interest per km²",
    "pr": "Plot ratio",
    "hhd": "Heritage per km²",
    "pfm": "Mixture of uses",
    "shdi": "Visual diversity",
    "bsd": "Bus stops per km²",
    "msd": "Metro stations per km²",
    "nbsd": "Nearest bus stop, km",
    "rnd": "Roads, km per km²",
    "svf": "Sky in view",
    "ei": "Enclosure index",
    "gvi": "Greenery in view",
    "wai": "Walkability index",
    "bc": "Building continuity",
    "gsr": "Green space ratio",
    "wi": "Water index",
    "ntad": "Nearest trade area, km",
    "ahh": "Heritage within 500 m",
    "aos": "Open spaces within 500 m",
    "ssc": "Street choice",
    "ssi": "Street integration",
}
ATTRIBUTE_LABELS = {
    "age_band": "Building age band",
    "households": "Households",
    "poi_diversity": "Diversity of uses nearby",
    "vitality": "Vitality",
}
BLOCK_COLUMN_LABELS = VARIABLE_LABELS | ATTRIBUTE_LABELS
IMAGE_VARIABLES = ("shdi", "svf", "ei", "gvi", "wai", "bc")
"""The variables that are measured from survey images instead of the map."""
