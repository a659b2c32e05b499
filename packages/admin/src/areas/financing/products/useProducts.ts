import type { ProductChoices } from '@biopark/domain/internal';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from 'react-router';
import { useApi } from '../../../app/session/useApi.ts';

const NO_CHOICES: ProductChoices = { categories: [], products: [], banks: [] };

/** The query for the products on offer. */
export function useProducts() {
  const { products } = useApi();
  return useQuery({ queryKey: ['products'], queryFn: ({ signal }) => products.list({ signal }) });
}

/** The names of categories, products and banks; none until they have loaded. */
export function useProductChoices(): ProductChoices {
  const { products } = useApi();
  const { data } = useQuery({
    queryKey: ['productChoices'],
    queryFn: ({ signal }) => products.choices({ signal }),
  });
  return data ?? NO_CHOICES;
}

/** Opens the loan wizard with some products chosen. */
export function useApplyForLoan() {
  const navigate = useNavigate();
  return (productIds: string[]) => void navigate(`/loanApply?productIds=${productIds.join(',')}`);
}
