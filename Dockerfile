FROM node:24-bookworm-slim AS build
WORKDIR /opt/meruit
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN node scripts/build.js
RUN npm pack --ignore-scripts --pack-destination /tmp \
 && mkdir /opt/packed \
 && tar -xzf /tmp/meruit-*.tgz -C /opt/packed --strip-components=1 \
 && cp package-lock.json /opt/packed \
 && npm ci --prefix /opt/packed --omit=dev --ignore-scripts --no-audit --no-fund

# The image holds no PostgreSQL: it needs DATABASE_URL, which docker-compose.yml supplies.
FROM node:24-bookworm-slim
COPY --from=build /opt/packed /opt/meruit
RUN ln -s /opt/meruit/dist/meruit.js /usr/local/bin/meruit
USER node
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:3000/api/health').then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["meruit", "serve", "--host", "0.0.0.0"]
