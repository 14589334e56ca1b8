# Build from the top of the checkout: docker build --file deploy/Dockerfile --tag threadlog .
FROM python:3.11-slim AS build
ARG EXTRAS=kafka,postgres,redis,server
WORKDIR /source
COPY pyproject.toml setup.py constraints.txt README.md LICENSE ./
COPY engine engine
COPY projections projections
COPY threadlog threadlog
RUN python -m venv /opt/threadlog \
    && /opt/threadlog/bin/pip install --no-cache-dir --constraint constraints.txt ".[${EXTRAS}]"

FROM python:3.11-slim
COPY --from=build /opt/threadlog /opt/threadlog
RUN useradd --uid 10001 --user-group --home-dir /data --create-home threadlog
ENV PATH=/opt/threadlog/bin:$PATH PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /data
ENTRYPOINT ["threadlog"]
CMD ["--help"]
