"""The public interface. Import its names from `generator` itself."""
