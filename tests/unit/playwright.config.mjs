// Only Playwright's runner is used here, which reads TypeScript. No browser or engine is needed.
export default { fullyParallel: true, forbidOnly: true, reporter: "dot", outputDir: "../../test-results" };
