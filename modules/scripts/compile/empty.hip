// Precompiled headers and empty objects are made from this source.
