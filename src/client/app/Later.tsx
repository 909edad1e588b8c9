import { Suspense, type ReactNode } from 'react'
import { ErrorBoundary } from '../ui/ErrorBoundary'

/** For a part that the screen neither waits for nor misses, should its download fail. */
export const Later = ({ children }: { children: ReactNode }): ReactNode => (
  <ErrorBoundary fallback={null}>
    <Suspense>{children}</Suspense>
  </ErrorBoundary>
)
