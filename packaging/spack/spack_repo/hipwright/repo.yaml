repo:
  namespace: hipwright
  api: v2.0
