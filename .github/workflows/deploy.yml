# Deploys main once it has passed the checks, and then proves the deployment.
# It does nothing until the repository has the variables that docs/deploying.md lists.
name: Deploy

on:
  push:
    branches: [main]

permissions: {}

concurrency:
  group: deploy

jobs:
  checks:
    uses: ./.github/workflows/checks.yml
    permissions:
      contents: read

  deploy:
    needs: checks
    if: vars.AWS_DEPLOY_ROLE != ''
    runs-on: ubuntu-latest
    timeout-minutes: 45
    environment: production
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      - uses: actions/setup-node@2028fbc5c25fe9cf00d9f06a71cc4710d4507903 # v6.0.0
        with:
          node-version: 24
      # No package's own script runs in the job that can assume the role.
      - run: npm ci --ignore-scripts --no-audit --no-fund && npm run build
      - uses: aws-actions/configure-aws-credentials@8df5847569e6427dd6c4fb1cf565c83acfa8afa7 # v6.0.0
        with:
          role-to-assume: ${{ vars.AWS_DEPLOY_ROLE }}
          aws-region: ${{ vars.AWS_REGION }}
      - name: Read the settings
        env:
          CHOSEN_NAME: ${{ vars.STACK_NAME }}
          OWN_RUNBOOK: ${{ github.server_url }}/${{ github.repository }}/blob/main/docs/runbook.md
        run: |
          setting() { node --print "require('./cdk.json').context?.$1 || process.argv[1]" "$2"; }
          {
            echo "STACK_NAME=${CHOSEN_NAME:-$(setting stackName Countersign)}"
            echo "RUNBOOK_URL=$(setting runbookUrl "$OWN_RUNBOOK")"
          } >> "$GITHUB_ENV"
      - name: Deploy
        env:
          REVIEWERS: ${{ vars.REVIEWERS }}
          SENDER: ${{ vars.SENDER }}
          WEBHOOK_URL: ${{ vars.WEBHOOK_URL }}
        run: |
          npx cdk deploy Countersign --require-approval never \
            --context "stackName=$STACK_NAME" --context "runbookUrl=$RUNBOOK_URL" \
            --parameters "Reviewers=$REVIEWERS" --parameters "Sender=$SENDER" --parameters "WebhookUrl=$WEBHOOK_URL"
      - run: node dist/bin/countersign.js doctor --stack "$STACK_NAME" --smoke
