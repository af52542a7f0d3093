-- It holds all that the filters ask of a capture, so that counting never reads the table.
CREATE INDEX captures_by_node ON captures (survey, node_id, withdrawn, height_m, taken_at, lat, lon);
