/* global SwaggerUIBundle */
SwaggerUIBundle({
  url: "openapi.yaml",
  dom_id: "#swagger-ui",
  tryItOutEnabled: true,
  validatorUrl: null, // The default sends the spec's address to an outside service.
});
