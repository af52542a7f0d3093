"""HTML reports for landscape architects: the work list, maps, model accuracy and SHAP analysis."""
