# Build from the repository's root: docker build -f deploy/Dockerfile -t zugwerk .
FROM python:3.12-slim AS build
RUN python -m venv /opt/zugwerk
COPY requirements/run.txt /source/requirements/run.txt
RUN /opt/zugwerk/bin/pip install --no-cache-dir --require-hashes -r /source/requirements/run.txt
# The build fetches Node by itself, builds the web app and puts it into the package.
COPY . /source
RUN /opt/zugwerk/bin/pip install --no-cache-dir --no-deps /source
# The server's user cannot add libraries later.
ARG SPEECH=false
RUN if [ "$SPEECH" = true ]; then /opt/zugwerk/bin/pip install --no-cache-dir "/source[speech]"; fi

FROM python:3.12-slim
# pyosmium's wheel needs the system's expat.
RUN apt-get update && apt-get install -y --no-install-recommends libexpat1 && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --create-home zugwerk && install -d -o zugwerk -m 700 /data
COPY --from=build /opt/zugwerk /opt/zugwerk
ENV PATH=/opt/zugwerk/bin:$PATH \
    NUMBA_CACHE_DIR=/data/cache \
    ZUGWERK_DATA=/data \
    ZUGWERK_HOST=0.0.0.0 \
    ZUGWERK_NO_BROWSER=true
USER zugwerk
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=30s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/api/health', timeout=5)"]
ENTRYPOINT ["zugwerk"]
CMD ["serve"]
