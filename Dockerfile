FROM python:3.13-slim AS build
WORKDIR /src
ENV PATH=/opt/gin-api/bin:$PATH
COPY requirements.txt requirements-photo.txt ./
RUN python -m venv /opt/gin-api \
    && pip install --no-cache-dir -r requirements.txt -r requirements-photo.txt
COPY pyproject.toml README.md ./
COPY gin_api gin_api
COPY deploy/entrypoint.sh /opt/gin-api/bin/
RUN pip install --no-cache-dir --no-deps .
# Out of /src, so that the installed package is the one whose kernels are compiled.
WORKDIR /
RUN NUMBA_CACHE_DIR=/opt/gin-api/kernels entrypoint.sh \
        python -c "from gin_api.web.app import create_app; create_app()" \
    && chmod -R a+rX /opt/gin-api

FROM python:3.13-slim
COPY --from=build /opt/gin-api /opt/gin-api
ENV PATH=/opt/gin-api/bin:$PATH HOST=0.0.0.0 PORT=8000
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --start-period=10s CMD ["python", "-c", "import os, http.client as h; c = h.HTTPConnection('127.0.0.1', int(os.environ['PORT']), timeout=3); c.request('GET', '/health'); assert c.getresponse().status == 200"]
ENTRYPOINT ["entrypoint.sh"]
CMD ["gin-api"]
