# The project's own assessment. The scale is awarded to core integrations only, so the manifest
# claims no level.
rules:
  # Bronze
  action-setup: done
  appropriate-polling:
    status: exempt
    comment: Nothing is polled.
  brands:
    status: done
    comment: In the integration's own brand folder.
  common-modules: done
  config-flow: done
  config-flow-test-coverage: done
  dependency-transparency: done
  docs-actions: done
  docs-conditions: done
  docs-high-level-description: done
  docs-installation-instructions: done
  docs-removal-instructions: done
  docs-triggers: done
  entity-event-setup: done
  entity-unique-id: done
  has-entity-name: done
  runtime-data: done
  test-before-configure:
    status: exempt
    comment: There is nothing to connect to. The sound check tries the chosen devices.
  test-before-setup:
    status: exempt
    comment: There is nothing to connect to.
  unique-config-entry: done

  # Silver
  action-exceptions: done
  config-entry-unloading: done
  docs-configuration-parameters: done
  docs-installation-parameters: done
  entity-unavailable:
    status: exempt
    comment: The entities show the integration's own state, which is always known.
  integration-owner:
    status: todo
    comment: The manifest's code owner is a placeholder until the repository is public.
  log-when-unavailable: done
  parallel-updates: done
  reauthentication-flow:
    status: exempt
    comment: There are no credentials.
  test-coverage:
    status: todo
    comment: CI enforces full branch coverage of the rules only, not 95% of every module.

  # Gold
  devices: done
  diagnostics: done
  discovery:
    status: exempt
    comment: There is no device to discover.
  discovery-update-info:
    status: exempt
    comment: There is no device to discover.
  docs-data-update: done
  docs-examples: done
  docs-known-limitations: done
  docs-supported-devices: done
  docs-supported-functions: done
  docs-troubleshooting: done
  docs-use-cases: done
  dynamic-devices:
    status: exempt
    comment: There is one service device.
  entity-category: done
  entity-device-class: done
  entity-disabled-by-default:
    status: exempt
    comment: No entity changes outside a game, and each is a setting, a control or a public fact.
  entity-translations: done
  exception-translations:
    status: todo
    comment: Refusals are translated. The cause that a sound check quotes is in English.
  icon-translations: done
  reconfiguration-flow:
    status: exempt
    comment: Everything that set-up asks for is an option.
  repair-issues: done
  stale-devices:
    status: exempt
    comment: There is one service device.

  # Platinum
  async-dependency:
    status: exempt
    comment: The one dependency draws QR codes. It does no I/O, and runs in the executor.
  inject-websession:
    status: exempt
    comment: The integration makes no HTTP request of its own.
  strict-typing: done
