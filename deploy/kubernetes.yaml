apiVersion: apps/v1
kind: Deployment
metadata:
  name: gin-api
spec:
  selector:
    matchLabels: { app: gin-api }
  template:
    metadata:
      labels: { app: gin-api }
      annotations: { prometheus.io/scrape: "true", prometheus.io/port: "8000" }
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: gin-api
          image: gin-api # Built from the Dockerfile. Give your registry and tag.
          env:
            - { name: WEB_CONCURRENCY, value: "1" }
          ports:
            - { name: http, containerPort: 8000 }
          resources:
            requests: { cpu: 500m, memory: 320Mi }
            limits: { cpu: "1", memory: 1536Mi } # The largest photo needs 1.1 GB for a moment.
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
          startupProbe:
            httpGet: { path: /health, port: http }
            periodSeconds: 1
            failureThreshold: 120
          # /health is never shed, so a pod that is answering 503s stays ready and alive.
          readinessProbe:
            httpGet: { path: /health, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: { path: /health, port: http }
            timeoutSeconds: 5
          lifecycle:
            preStop: # Keep serving until the Service has stopped sending requests here.
              exec: { command: [sleep, "5"] }
---
apiVersion: v1
kind: Service
metadata:
  name: gin-api
spec:
  selector: { app: gin-api }
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: gin-api
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: gin-api }
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 80 }
