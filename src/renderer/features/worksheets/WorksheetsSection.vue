<script setup lang="ts">
import './paper.css'
import { FileDown, Printer } from '@lucide/vue'
import { onUnmounted, useTemplateRef, watch } from 'vue'
import AppButton from '@/renderer/components/controls/AppButton.vue'
import InlineNotice from '@/renderer/components/display/InlineNotice.vue'
import { focusInvalidField } from '@/renderer/components/controls/invalid-field'
import { t } from '@/renderer/services/language'
import ProgressBar from '@/renderer/components/display/ProgressBar.vue'
import DashboardLayout from '@/renderer/features/dashboard/DashboardLayout.vue'
import { usePrinting } from './printing'
import PrintPages from './PrintPages.vue'
import WorksheetFields from './WorksheetFields.vue'
import WorksheetPreview from './WorksheetPreview.vue'
import { useWorksheetsStore } from './store'

const worksheets = useWorksheetsStore()
const { printProgress, cancelPrinting, printWorksheets, savePdf } = usePrinting(
  () => worksheets.form.count + worksheets.answerKeyPages.length,
)
const fields = useTemplateRef('fields')

// Reopening the tab regenerates the same sheets, with answer keys that reflect any dictionary change.
watch(worksheets.form, worksheets.generateWorksheets, { immediate: true })
onUnmounted(worksheets.cancelGeneration)

function runIfValid(action: () => Promise<void>) {
  if (!printProgress.value && !focusInvalidField(fields.value)) void action()
}
</script>

<template>
  <DashboardLayout class="worksheets">
    <template #stage>
      <div v-if="printProgress" class="waiting over card stack">
        <template v-if="printProgress.done < printProgress.total">
          <ProgressBar :label="t.worksheets.layingOut" v-bind="printProgress" />
          <AppButton @click="cancelPrinting">{{ t.shell.cancel }}</AppButton>
        </template>
        <InlineNotice v-else>{{ t.worksheets.sending }}</InlineNotice>
      </div>
      <WorksheetPreview
        v-if="worksheets.generated"
        class="preview"
        v-bind="worksheets.generated"
        :answer-key-pages="worksheets.answerKeyPages"
      />
      <div v-else-if="worksheets.progress" class="waiting stack">
        <ProgressBar :label="t.worksheets.generating" v-bind="worksheets.progress" />
        <AppButton @click="worksheets.cancelGeneration">{{ t.shell.cancel }}</AppButton>
      </div>
      <div v-else class="waiting stack">
        <InlineNotice :is-error="!!worksheets.errorMessage">
          {{
            worksheets.errorMessage
              ? t.worksheets.generationFailed(worksheets.errorMessage)
              : t.worksheets.stopped
          }}
        </InlineNotice>
        <AppButton @click="worksheets.generateWorksheets">{{ t.worksheets.retry }}</AppButton>
      </div>
    </template>
    <template #panel>
      <fieldset ref="fields" :disabled="!!printProgress"><WorksheetFields /></fieldset>
    </template>
    <template #footer>
      <p v-if="worksheets.generated" class="muted">
        {{ t.worksheets.pages(worksheets.generated.sheets.length, worksheets.answerKeyPages.length) }}
      </p>
      <div class="actions">
        <AppButton
          variant="primary"
          :icon="Printer"
          :disabled="!worksheets.generated"
          @click="runIfValid(printWorksheets)"
        >
          {{ t.worksheets.print }}
        </AppButton>
        <AppButton
          :icon="FileDown"
          :disabled="!worksheets.generated"
          @click="runIfValid(() => savePdf(worksheets.form))"
        >
          {{ t.worksheets.savePdf }}
        </AppButton>
      </div>
      <PrintPages
        v-if="printProgress && worksheets.generated"
        v-bind="worksheets.generated"
        :answer-key-pages="worksheets.answerKeyPages"
        :page-count="printProgress.done"
      />
    </template>
  </DashboardLayout>
</template>

<style scoped>
.worksheets {
  --panel-width: 22rem;
}

.waiting {
  place-self: center;
  width: var(--panel-width);
}

/* Overlays the preview, because hiding the preview would force a full layout when it reappears. */
.over,
.preview {
  grid-area: 1 / 1;
}

.over {
  z-index: 1;
  padding: var(--space-4);
}

fieldset {
  min-width: 0;
  padding: 0;
  border: 0;
}

.actions {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: var(--space-2);
}
</style>
