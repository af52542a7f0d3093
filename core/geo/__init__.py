"""Geodesy, and readers for GPX, GeoJSON, OpenStreetMap and GIS layers."""
