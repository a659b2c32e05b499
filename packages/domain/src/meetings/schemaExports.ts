export {
  meetingEndingSchema,
  meetingOptionEditSchema,
  meetingOptionSchemas,
  meetingRoomEditSchema,
  meetingRoomQuerySchema,
  meetingRoomSchema,
  meetingScheduleSchema,
  newReservationSchema,
  reservationFormSchema,
  reservationQuerySchema,
} from './schemas.ts';
