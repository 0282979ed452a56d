# The one version number; every package recipe reads it from here.
set(Hipwright_VERSION 0.2.0)
