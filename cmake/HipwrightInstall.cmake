# The install rules and CPack settings.
