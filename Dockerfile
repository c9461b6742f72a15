FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-slim
WORKDIR /app
ENV NODE_ENV=production DATA_DIR=/data
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY catalogs catalogs
COPY migrations migrations
RUN install -d -o node -g node /data
USER node
VOLUME /data
ENTRYPOINT ["node", "dist/main.js"]
CMD ["start"]
