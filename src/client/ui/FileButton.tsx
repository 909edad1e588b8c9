import { Upload } from 'lucide-react'
import { useRef, type ChangeEvent, type ReactNode } from 'react'
import { Button } from './Button'

export function FileButton({ label, onFile }: { label: string; onFile: (file: File) => void }): ReactNode {
  const input = useRef<HTMLInputElement>(null)

  function take({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0]
    if (file) onFile(file)
    // Or choosing the same file again, after mending it, would be no change.
    target.value = ''
  }

  return (
    <>
      <Button icon={Upload} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input ref={input} type="file" aria-label={label} hidden onChange={take} />
    </>
  )
}
