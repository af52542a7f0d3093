"""Camera drivers, and the thread that buffers a camera's latest frames."""
