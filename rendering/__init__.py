"""A view goes in; pictures and words come out."""
