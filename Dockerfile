FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY tsconfig.json ./
COPY scripts scripts
COPY src src
RUN npm run build && chmod +x dist/main.js && npm prune --omit=dev --ignore-scripts

FROM node:24-slim
# For names in Chinese, Japanese and Korean. Cards use only the bold face.
RUN apt-get update && apt-get install -y --no-install-recommends fonts-noto-cjk \
  && find /usr/share/fonts/opentype/noto -name '*CJK*' ! -name NotoSansCJK-Bold.ttc -delete \
  && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY package.json ./
COPY catalogs catalogs
COPY cluster cluster
COPY migrations migrations
RUN ln -s /app/dist/main.js /usr/local/bin/ravenbox && install -d -o node -g node /data

ENV NODE_ENV=production DATA_DIR=/data METRICS_PORT=9464
# The `node` user, by number so that an orchestrator can tell that it is not root.
USER 1000:1000
# Mount a volume here. None is declared, as some hosts refuse an image that declares one.
WORKDIR /data
HEALTHCHECK --start-period=60s --timeout=10s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.METRICS_PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["ravenbox"]
CMD ["start"]
