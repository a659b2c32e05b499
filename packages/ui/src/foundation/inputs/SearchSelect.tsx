import type { Option } from '@biopark/domain/internal';
import { Search } from 'lucide-react';
import { forwardRef, useState } from 'react';
import { ComboBox, Input, ListBox, ListBoxItem } from 'react-aria-components';
import { styled } from 'styled-components';
import { messageOf } from '../feedback/failure.ts';
import { rootOf, type RootProps } from '../host/rootProps.ts';
import { Floating, nameDismissButtons } from '../overlays/Popover.tsx';
import { useLayer } from '../overlays/useLayer.ts';
import { useLoad } from '../state/useLoad.ts';
import { InChinese } from '../theme/InChinese.tsx';
import { menuRow } from '../theme/mixins.ts';
import { token } from '../theme/tokens.ts';
import { useWording } from '../theme/wording.tsx';
import type { ControlProps } from './control.ts';
import { InputFrame } from './TextInput.tsx';
import { holdImeKey } from './useImeText.ts';

export type SearchOptions = (text: string, options: { signal: AbortSignal }) => Promise<Option[]>;

export interface SearchSelectProps extends RootProps, ControlProps<Option | null> {
  /** Asked as the user types, but not in the middle of a composition. */
  search: SearchOptions;
  /** @default '输入名称搜索' */
  placeholder?: string;
}

const Suggestions = styled.div`
  box-sizing: border-box;
  width: var(--trigger-width);
  max-height: 280px;
  padding: 4px;
  overflow: auto;
  [role='option'] {
    ${menuRow}
  }
  [data-selected] {
    color: ${token.accent};
    font-weight: 600;
  }
  [data-empty] {
    color: ${token.textMuted};
  }
`;

/** One choice among many that are looked up on the server, such as a company. */
export const SearchSelect = forwardRef<HTMLInputElement, SearchSelectProps>(function SearchSelect(
  {
    value,
    onValueChange,
    search,
    placeholder = '输入名称搜索',
    disabled,
    name: _name,
    onBlur,
    id,
    ...aria
  },
  ref,
) {
  const say = useWording();
  const [open, setOpen] = useState(false);
  const layer = useLayer({ follows: true, showing: open });
  /** Null while the box shows the chosen option. */
  const [typed, setTyped] = useState<string | null>(null);
  const [beforeComposition, setBeforeComposition] = useState<string | null>(null);
  const term = beforeComposition ?? typed ?? '';
  const {
    data: options = [],
    loading,
    error,
  } = useLoad(term, (signal) => search(term, { signal }));

  function choose(key: string | number | null) {
    const option = options.find((candidate) => candidate.value === key);
    if (typed === '' && (!option || option.value === value?.value)) onValueChange(null);
    else if (option) onValueChange(option);
    setTyped(null);
  }

  return (
    <InChinese>
      <ComboBox
        {...rootOf(aria)}
        onOpenChange={setOpen}
        allowsEmptyCollection
        items={options}
        value={value?.value ?? null}
        inputValue={typed ?? value?.label ?? ''}
        isDisabled={disabled}
        isInvalid={aria['aria-invalid']}
        isRequired={aria['aria-required']}
        validationBehavior="aria"
        aria-label={say(aria['aria-label'])}
        aria-labelledby={aria['aria-labelledby']}
        aria-describedby={aria['aria-describedby']}
        onInputChange={setTyped}
        onChange={choose}
        onBlur={onBlur}
      >
        <InputFrame
          onKeyDownCapture={holdImeKey}
          onKeyDown={(event) => {
            if (!open || event.key !== 'Escape') return;
            // Or a host's modal would close with the list.
            event.preventDefault();
            event.stopPropagation();
          }}
          onCompositionStart={() => setBeforeComposition(term)}
          onCompositionEnd={() => setBeforeComposition(null)}
        >
          <Input ref={ref} id={id} placeholder={say(placeholder)} />
          <span>
            <Search size={15} />
          </span>
        </InputFrame>
        <Floating ref={nameDismissButtons(say)} UNSTABLE_portalContainer={layer} offset={4}>
          <Suggestions>
            <ListBox<Option>
              aria-label={say('建议')}
              renderEmptyState={() =>
                say(loading ? '搜索中…' : error ? messageOf(error) : '没有匹配的结果')
              }
            >
              {(option) => <ListBoxItem id={option.value}>{option.label}</ListBoxItem>}
            </ListBox>
          </Suggestions>
        </Floating>
      </ComboBox>
    </InChinese>
  );
});
