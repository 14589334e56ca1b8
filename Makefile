PYTHON ?= python3

.PHONY: services services-stop

services:
	@$(PYTHON) -m tests.services start $(SERVICES)

services-stop:
	@$(PYTHON) -m tests.services stop $(SERVICES)
