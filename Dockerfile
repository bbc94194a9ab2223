FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY cogs cogs
COPY games games
COPY rendering rendering
RUN python -m venv /opt/tableside && /opt/tableside/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim
COPY --from=build /opt/tableside /opt/tableside
RUN useradd --uid 10001 --user-group --home-dir /data --no-create-home tableside \
    && install -d -o tableside -g tableside -m 700 /data
ENV PATH=/opt/tableside/bin:$PATH \
    TABLESIDE_DATABASE=/data/tableside.db \
    TABLESIDE_COMPONENTS=/data/components
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=20s --start-period=60s CMD ["tableside", "status"]
ENTRYPOINT ["tableside"]
CMD ["run"]
