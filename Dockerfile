# Untested: this image has never been built. See docs/hosting.md.
FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
ENV NODE_ENV=production NODE_OPTIONS=--v8-pool-size=0
COPY --from=build /app/package.json /app/LICENSE /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/bin /app/bin
COPY --from=build /app/migrations /app/migrations
COPY --from=build /app/dist /app/dist
RUN chmod +x /app/bin/tanabata.js \
  && ln -s /app/bin/tanabata.js /usr/local/bin/tanabata \
  && install -d -o node -g node /data

USER node
# Without DATABASE_URL the data is kept here, in tanabata-data.
WORKDIR /data
VOLUME /data
EXPOSE 5173
HEALTHCHECK --interval=10s --start-period=30s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:5173/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["tanabata"]
CMD ["serve", "--host"]
